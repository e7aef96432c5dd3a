import pytest

from bot.web.origin import is_ours


@pytest.mark.parametrize(
    ("origin", "host", "ours"),
    [
        ("https://tappo.example", "inside:8080", True),
        ("https://tappo.example:443", "inside:8080", True),
        ("http://localhost:8080", "localhost:8080", True),
        ("http://192.168.1.7:8080", "192.168.1.7:8080", True),
        ("http://[::1]:8080", "[::1]:8080", True),
        ("http://anns-macbook.local:8080", "Anns-MacBook.local:8080", True),
        ("http://printer.local", "anns-macbook.local:8080", False),
        ("http://a.local.example:8080", "a.local.example:8080", False),
        ("http://localhost:3000", "localhost:8080", False),
        ("http://other.example:8080", "other.example:8080", False),  # its name points at us
        ("https://tappo.example.other.example", "tappo.example", False),
        ("http://[", "localhost", False),
        ("", "localhost", False),
    ],
)
def test_only_our_own_page_may_open_a_socket(origin, host, ours):
    assert is_ours(origin, page_url="https://tappo.example/play", host=host) == ours
