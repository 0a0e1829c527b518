"""A chat app previews a link by the page's Open Graph tags, whose addresses must be whole."""

from fastapi import Request

from app.access.language import languages_of


def preview_addresses(request: Request, path: str) -> dict[str, str]:
    """Gives the `site` and the page's `url`. A previewer may fetch that, so it keeps the language."""
    site = request.app.state.settings.public_url or str(request.base_url).rstrip("/")
    language = languages_of(request).named(request.query_params.get("lang"))
    return {"site": site, "url": f"{site}{path}{f'?lang={language.code}' if language else ''}"}
