"""How quickly people press. `fingers.js` times the events, so a busy machine changes nothing."""

from pathlib import Path

from playwright.sync_api import Locator

CLOCK = Path(__file__).with_name("fingers.js")
DOUBLE_MS = 200
_CLICK, _TAP = Locator.click, Locator.tap


class UnhurriedBrowser:
    """A browser in which each of a script's clicks, taps and keys is a deliberate one."""

    def __init__(self, browser):
        self.plain = browser

    def new_context(self, **options):
        context = self.plain.new_context(**options)
        context.add_init_script(path=CLOCK)
        return context


def hurry(page, gap=DOUBLE_MS):
    """Makes the next press come `gap` milliseconds after the last."""
    page.evaluate("gap => { fingers.nextGap = gap }", gap)


def press_again(page, gap=DOUBLE_MS, *, touch=False):
    """Presses the spot of the last button once more, whatever has come there since."""
    if spot := page.evaluate("fingers.lastButton"):
        hurry(page, gap)
        (page.touchscreen.tap if touch else page.mouse.click)(*spot)


def double_click(locator, **options):
    """Two clicks, with time for the page to change between them. A stepper gets only one."""
    _CLICK(locator, **options)
    locator.page.wait_for_timeout(DOUBLE_MS)
    press_again(locator.page)


def double_tap(locator, **options):
    _TAP(locator, **options)
    locator.page.wait_for_timeout(DOUBLE_MS)
    press_again(locator.page, touch=True)
