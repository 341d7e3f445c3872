"""When wrong tries close a card to a browser.

They add up until an adult clears them, however often the child signs in between. No browser can
close a card to another by itself, and none can close it to one that its child has used.
"""

from collections.abc import Collection

from learnmem.learners.models import Browser

ON_A_NEW_BROWSER, ON_A_KNOWN_BROWSER, ON_ALL_NEW_BROWSERS = 10, 20, 30
WORTH_TELLING = 10


def is_closed_to(browser: Browser, tried: Collection[Browser]) -> bool:
    """`tried` holds those of the card's browsers that have had a wrong try."""
    if browser.is_known:
        return browser.failures >= ON_A_KNOWN_BROWSER
    on_new_ones = sum(each.failures for each in tried if not each.is_known)
    return browser.failures >= ON_A_NEW_BROWSER or on_new_ones >= ON_ALL_NEW_BROWSERS


def is_locked(tried: Collection[Browser]) -> bool:
    return any(is_closed_to(browser, tried) for browser in tried)
