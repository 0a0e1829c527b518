FROM docker.io/library/python:3.11-slim AS build
WORKDIR /source
RUN python -m venv --without-pip /opt/karavan
COPY . .
RUN python -m pip --python /opt/karavan/bin/python install --no-cache-dir -c constraints.txt .

FROM docker.io/library/python:3.11-slim
RUN useradd --uid 10001 --user-group --no-create-home karavan && install -d -o karavan -g karavan /data
COPY --from=build /opt/karavan /opt/karavan
# Run alone, the image keeps its games in SQLite: mount a volume on /data.
ENV PATH=/opt/karavan/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    KARAVAN_CONTAINER=on \
    KARAVAN_DATABASE_URL=sqlite:////data/karavan.db
USER 10001:10001
WORKDIR /data
EXPOSE 8000
# Not urllib, which would obey any HTTP_PROXY that Docker hands down.
HEALTHCHECK --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["karavan", "serve"]
