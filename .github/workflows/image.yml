# docs/developing/releasing.md says how to set this up.
name: Publish the image

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+", "v[0-9]+.[0-9]+.[0-9]+-*"]

permissions:
  contents: read
  packages: write

jobs:
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      # Without a registry, the login would offer this job's token to Docker's own.
      - name: Require a registry
        if: vars.REGISTRY == ''
        run: |
          echo "::error::Set the repository variable REGISTRY to your image registry's host name."
          exit 1
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: docker/setup-qemu-action@v4
        with:
          platforms: arm64
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ${{ vars.REGISTRY }}
          username: ${{ vars.REGISTRY_USERNAME || github.actor }}
          # The job's own token is only for GitHub's registry, which needs no user name.
          password: ${{ secrets.REGISTRY_PASSWORD || (vars.REGISTRY_USERNAME == '' && github.token) || '' }}
      # It puts the name in lower case, and adds `latest` unless the tag is a pre-release.
      - id: names
        uses: docker/metadata-action@v6
        with:
          images: ${{ vars.REGISTRY }}/${{ vars.IMAGE || github.repository }}
          tags: |
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}.{{minor}}
      - uses: docker/build-push-action@v7
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
