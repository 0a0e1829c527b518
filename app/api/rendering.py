"""This turns a template into a page, in its reader's language."""

import html
import re
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import urlencode

import jinja2
from fastapi import Request, Response
from fastapi.templating import Jinja2Templates
from jinja2.bccache import Bucket

from app.access.language import language_of, languages_of
from app.api import assets, built, cookies
from app.api.requests import root_of
from app.paths import TEMPLATES
from app.phrases import Phrase
from app.translations.language import Language

_LONE_PERCENT = re.compile(r"%%|%(?!\(\w+\)s)")


def _as_text(look_up: Callable[..., str]) -> Callable[..., str]:
    """Jinja takes a translation for HTML and for a format, and a translator's `"` or `%` would break it."""
    return lambda *phrase: html.escape(_LONE_PERCENT.sub("%%", look_up(*phrase)))


class _Compiled(jinja2.BytecodeCache):
    """Lets every language use a template that one of them has compiled."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


@cache
def _templates(language: Language) -> Jinja2Templates:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        bytecode_cache=_COMPILED,
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        finalize=lambda value: language.translate(value) if isinstance(value, Phrase) else value,
    )
    # The phrases are collected so too.
    environment.policies["ext.i18n.trimmed"] = True
    names = ("gettext", "ngettext", "pgettext", "npgettext")
    look_ups = {name: _as_text(getattr(language.translations, name)) for name in names}
    environment.install_gettext_callables(**look_ups, newstyle=True)  # type: ignore[attr-defined]
    environment.filters["embedded"] = language.embed
    return Jinja2Templates(env=environment)


def compile_templates(language: Language) -> None:
    environment = _templates(language).env
    for name in environment.list_templates():
        environment.get_template(name)


def _language_links(request: Request) -> dict[Language, str]:
    """Gives this page's address in each language, with the rest of its query."""
    kept = [(key, value) for key, value in request.query_params.multi_items() if key != "lang"]
    languages = languages_of(request).by_code.values()
    return {language: f"?{urlencode([*kept, ('lang', language.code)])}" for language in languages}


def render_page(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    language = language_of(request, cookies.remembered_language(request))
    context |= {
        "status": status,
        "root": root_of(request),
        "files": assets.files,
        "preloads": built.preloads,
        "static": root_of(request) + assets.code_folder(languages_of(request)),
        "version": assets.version(languages_of(request)),
        "language": language,
        "language_links": _language_links(request),
    }
    # It depends on cookies and may set some, which no shared cache should hand to the next visitor.
    headers = {"Cache-Control": "private, no-cache", "Content-Language": language.code}
    response = _templates(language).TemplateResponse(request, template, context, status, headers)
    if languages_of(request).named(request.query_params.get("lang")):
        cookies.remember_language(request, response, language.code)
    return response
