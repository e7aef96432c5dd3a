"""The Chromium on PATH, kept off the network."""

import shutil

# The first is the same engine without the browser around it, and takes less CPU.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_UNWANTED = (
    # Or each window would spend a second on an address bar that nobody sees.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, which has these.
    *("PaintHolding", "HttpsUpgrades", "MediaRouter", "DestroyProfileOnBrowserClose"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
)
FLAGS = (
    f"--disable-features={','.join(_UNWANTED)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)

# Painting with no graphics card is most of a test's cost. Layout and touches need none.
_UNPAINTED = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.opacity = 0;
})"""


def find_chromium():
    return next(filter(None, map(shutil.which, _PROGRAMS)), None)


async def launch(playwright):
    return await playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


async def new_context(browser, *, painted=False, **options):
    """`options` are Playwright's."""
    context = await browser.new_context(**options)
    if not painted:
        await context.add_init_script(_UNPAINTED)
    return context
