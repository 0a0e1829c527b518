"""Amounts, as Hindi and Urdu keyboards type them and as chat apps paste them."""

AMOUNTS = {
    "१,२०० रुपये": 1200,
    "रु. ५००": 500,
    "५०० रु०": 500,
    "५०० रुपए।": 500,
    "۱\u060c۲۰۰ روپے": 1200,
    "١\u066c٢٠٠": 1200,
    "۴۰\u066b۰۰": 40,
    "\u2068₹1,200\u2069": 1200,
    "\u200f۳۵۰\u200e": 350,
    "۱۲\u060c۵۰": None,
    "۱۲\u066b۵": None,
    "रुपये": None,
}


def test_amounts_are_read_with_each_languages_digits_separators_and_word_for_rupees(devices):
    page = devices.open().page
    page.goto("/")
    read = page.evaluate(
        "async (typed) => typed.map((await import('/static/shell/text/numbers.js')).readWholeNumber)",
        [*AMOUNTS],
    )
    assert dict(zip(AMOUNTS, read, strict=True)) == AMOUNTS
