"""When wrong tries lock a card on a browser.

Wrong tries add up until an adult clears them, even if the child signs in between. One browser alone
cannot lock the card on others, and a browser that the child has used is locked only by its own.
"""

from collections.abc import Collection

from learnmem.learners.models import Browser

MAX_ON_NEW_BROWSER = 10
MAX_ON_KNOWN_BROWSER = 20
MAX_ON_ALL_NEW_BROWSERS = 30
WARN_AT_FAILURES = 10


def is_locked_on(browser: Browser, tried: Collection[Browser]) -> bool:
    """`tried` holds those of the card's browsers that have had a wrong try."""
    if browser.is_known:
        return browser.failures >= MAX_ON_KNOWN_BROWSER
    on_new_ones = sum(each.failures for each in tried if not each.is_known)
    return browser.failures >= MAX_ON_NEW_BROWSER or on_new_ones >= MAX_ON_ALL_NEW_BROWSERS


def is_locked(tried: Collection[Browser]) -> bool:
    return any(is_locked_on(browser, tried) for browser in tried)
