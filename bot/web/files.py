"""The page's files and words, read once and served from memory.

The page names them under a digest of their contents. So browsers may keep them for good, and
never run one release's module with another's.
"""

import gzip
import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path, PurePosixPath

import msgspec
from aiohttp import hdrs, web

from bot.text.words import LANGUAGES, words_in
from bot.web.drawings import drawings_module

STATIC = Path(__file__).with_name("static")

_INDEX = "index.html"
_TOO_OLD = '<p id="too-old">'
_LOADED_ON_DEMAND = ("telegram.js",)
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors https://web.telegram.org https://*.telegram.org",
    "require-trusted-types-for 'script'",  # with no policy allowed, no text can become markup
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Vary": "Accept-Encoding",
}
_FOR_GOOD, _NOT_KEPT = "public, max-age=31536000, immutable", "no-cache"

PageWords = Callable[[str], object]


@dataclass(frozen=True)
class _File:
    content_type: str
    plain: bytes
    gzipped: bytes

    def response(self, request: web.Request, caching: str) -> web.Response:
        headers, body = {**_HEADERS, "Cache-Control": caching}, self.plain
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            headers["Content-Encoding"], body = "gzip", self.gzipped
        return web.Response(
            body=body, headers=headers, content_type=self.content_type, charset="utf-8"
        )


def page_routes(words: PageWords) -> list[web.RouteDef]:
    """`words` gives a language's fixed labels, which are served as `words/LANGUAGE.json`.

    Every address that goes out is relative, as a proxy may serve the page below a path.
    """
    version, index, files = _load(words)

    async def page(request: web.Request) -> web.Response:
        return index.response(request, _NOT_KEPT)

    async def without_the_slash(request: web.Request) -> web.Response:
        raise web.HTTPPermanentRedirect(f"../play?{request.rel_url.raw_query_string}".rstrip("?"))

    async def without_the_full_stop(request: web.Request) -> web.Response:
        """A chat app may take the punctuation after a link for a part of it."""
        raise web.HTTPFound("play")

    async def file(request: web.Request) -> web.Response:
        if not (found := files.get(request.match_info["name"])):
            raise web.HTTPNotFound
        # In mid-upgrade, another release's page may ask. What it gets must not outlive that visit.
        ours = request.match_info["version"] == version
        return found.response(request, _FOR_GOOD if ours else _NOT_KEPT)

    return [
        web.get("/play", page),
        web.get("/play{punctuation:[.,;:!?)]+}", without_the_full_stop),
        web.get("/play/", without_the_slash),
        web.get("/play/{version:[0-9a-f]+}/{name:.+}", file),
    ]


@cache
def _load(words: PageWords) -> tuple[str, _File, Mapping[str, _File]]:
    contents = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _TYPES
    }
    contents["drawings.js"] = drawings_module()
    for language in LANGUAGES:
        contents[f"words/{language}.json"] = msgspec.json.encode(words(language))
    version = hashlib.sha256(msgspec.msgpack.encode(contents)).hexdigest()[:12]
    html = contents.pop(_INDEX).decode()
    # A browser that is too old may run no script, so it is told in every language.
    too_old = "\n\n".join(words_in(language)("page-too-old") for language in LANGUAGES)
    html = html.replace(_TOO_OLD, _TOO_OLD + escape(too_old))
    # Without these, each level of imports would cost a round trip.
    preloads = "".join(
        f'<link rel="modulepreload" href="play/{name}">'
        for name in contents
        if name.endswith(".js") and name not in _LOADED_ON_DEMAND
    )
    html = html.replace("</head>", f"{preloads}</head>").replace('"play/', f'"play/{version}/')
    files = {name: _file(name, body) for name, body in contents.items()}
    return version, _file(_INDEX, html.encode()), files


def _file(name: str, body: bytes) -> _File:
    return _File(_TYPES[PurePosixPath(name).suffix], body, gzip.compress(body, mtime=0))
