"""The banner tells the host, in the terminal, where the server can be reached."""

import segno
from rich.console import Console

from app.network import interfaces
from app.settings import Settings


def print_banner(console: Console, settings: Settings, host: str, port: int) -> None:
    def say(line: str = "", style: str | None = None) -> None:
        console.print(line, style=style, markup=False, highlight=False, soft_wrap=True)

    # A container's own addresses lead nowhere from outside it.
    addresses = [] if settings.container else interfaces.addresses(host)
    links = [(f"http://{address.ip}:{port}{settings.root}", address.label) for address in addresses]
    if settings.public_url:
        links.insert(0, (settings.public_url, "Public address"))
    everywhere = settings.container or host in interfaces.EVERYWHERE
    here = "localhost" if everywhere else f"[{host}]" if ":" in host else host
    say("Karavan is running. Ctrl+C stops it, and every game is kept.", "bold")
    say(f"\n  On this computer:  http://{here}:{port}{settings.root}")
    if settings.container:
        say("                     (or the port that the container publishes)")
    if settings.container and not links:
        say("\n  For your friends, set KARAVAN_PUBLIC_URL, or give this computer's address in the lobby.\n")
        return
    if not links:
        say("\n  No other device can reach it: there is no network, or --host keeps it to this computer.\n")
        return
    (best, label), *others = links
    say(f"  For your friends:  {best}  {label}", "bold")
    for url, label in others:
        say(f"  Or else:           {url}  {label}")
    say()
    for line in _qr_lines(best):
        say(f"  {line}", "bright_white on black")
    if settings.container:
        return
    say("\n  Can't connect? Put everyone on the same Wi-Fi (a guest network keeps devices apart),")
    say(f"  and let Python, or port {port}, through this computer's firewall.\n")


def _qr_lines(url: str) -> list[str]:
    """Draws a QR code, two rows to a line, with the light squares inked."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([1] * len(rows[0]))
    return [
        "".join("█▀▄ "[2 * bool(upper) + bool(lower)] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=False)
    ]
