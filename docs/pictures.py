#!/usr/bin/env python3
"""Plays the real game and writes collages, film strips and the README's pictures. See docs/art.md."""

import argparse
import json
import math
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "target/debug/silverlining"
OUTPUT = ROOT / "target/pictures"
README = ROOT / "docs/pictures"
PHONE = "540x1200@1.5"
FAIR_SEED = 1


class Game:
    """One run of the game, driven a line at a time."""

    def __init__(self, process: "subprocess.Popen[str]", folder: Path) -> None:
        self.process, self.folder = process, folder
        self.film: list[Image.Image] | None = None

    def do(self, *lines: str) -> Any:
        """Runs script lines and returns the state after them."""
        assert self.process.stdin and self.process.stdout
        print(*lines, "state", sep="\n", file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def shot(self) -> Image.Image:
        self.do(f"shot {self.folder}/shot.png")
        return Image.open(self.folder / "shot.png").convert("RGB")

    def wait(self, milliseconds: int) -> None:
        """Lets time pass, with a frame of film every 50 ms while filming."""
        if self.film is None:
            self.do(f"wait {milliseconds}")
            return
        for _ in range(milliseconds // 50):
            self.do("wait 50")
            self.film.append(self.shot())

    def ids(self) -> list[str]:
        return [widget["id"] for widget in self.do()["widgets"]]

    def rub(self, box: list[float], passes: int, lift: bool = True) -> None:
        """Zigzags down a rectangle, as a thumb does."""
        x, y, width, height = box
        steps = passes * 9
        for step in range(steps + 1):
            sway = math.cos(step / 9 * math.pi)
            at = f"{x + width * (0.5 - 0.42 * sway)} {y + height * (0.12 + 0.76 * step / steps) + width * 0.05 * sway}"
            self.do(f"{'move' if step else 'down'} 1 {at}")
            if step % 3 == 0:
                self.wait(50)
        if lift:
            self.do(f"up 1 {at}")

    def scratch_half(self) -> None:
        ticket = self.do()["ticket"]
        x, y, width, height = ticket["area"]
        if "zoom" in self.ids():
            self.rub([60, 420, 400, 240], 4, lift=False)
        elif "reveal-all" in self.ids():
            self.rub([x, y, width, height * 0.6], 5, lift=False)
        else:
            x, y, width, height = ticket["cells"][0]["rect"]
            self.rub([x + width * 0.2, y + height * 0.3, width * 0.6, height * 0.4], 2, lift=False)

    def tour_ticket(self, opened: int) -> None:
        """Nicks half of a fair ticket, opens up to so many of its commonest symbols, and scores if that is all."""
        for cell in self.do()["ticket"]["cells"][2:10]:
            x, y, width, height = cell["rect"]
            self.do(*(f"{touch} 1 {x + width / 2} {y + height / 2}" for touch in ["down", "up"]), "wait 50")
        cells = [cell for cell in self.do()["ticket"]["cells"] if cell["seen"] not in [None, "toadstool"]]
        symbols = [cell["seen"] for cell in cells]
        for cell in sorted(cells, key=lambda cell: -symbols.count(cell["seen"]))[:opened]:
            x, y, width, height = cell["rect"]
            if not self.do("wait 50")["ticket"]["revealed"]:
                self.rub([x, y - height * 0.05, width, height * 1.1], 7)
        if opened >= len(cells) and "score" in self.ids():
            self.do("tap score")

    def finish(self) -> None:
        """Plays a ticket to its reveal, without skill."""
        self.do("cancel 1")
        for cell in self.do()["ticket"]["cells"] * 2:
            if self.do()["ticket"]["revealed"]:
                break
            ways = [id for id in self.ids() if id == "reveal-all" or id.startswith("choice")]
            if ways:
                self.do(f"tap {ways[-1]}", "wait 17")
            else:
                x, y, width, height = cell["rect"]
                self.rub([x, y + height * 0.1, width, height * 0.8], 4)
                self.do("wait 17")


@contextmanager
def play(*options: str) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(GAME), "--mute", "--script", "-", "--seed", "7", "--data-dir", folder, *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            yield Game(process, Path(folder))


def collage(path: Path, pictures: list[Image.Image], across: int) -> None:
    width, height = pictures[0].size
    page = Image.new("RGB", ((width + 8) * across - 8, (height + 8) * math.ceil(len(pictures) / across) - 8), "white")
    for n, picture in enumerate(pictures):
        page.paste(picture, (n % across * (width + 8), n // across * (height + 8)))
    page.save(path, quality=82)
    print(path.relative_to(ROOT))


def tickets(language: str) -> None:
    """Every ticket whole, half scratched and revealed, a stall to a page."""
    catalogue = json.loads(subprocess.check_output([GAME, "tickets", "--json"]))
    for first in range(0, len(catalogue), 6):
        stages: list[list[Image.Image]] = [[], [], []]
        for ticket in catalogue[first : first + 6]:
            prize = ["--prize", "top"] if ticket["kind"] == "chance" else []
            with play("--size", "480x852@1.5", "--lang", language, "--ticket", ticket["id"], *prize) as game:
                stages[0].append(game.shot())
                game.wait(2000)
                game.scratch_half()
                stages[1].append(game.shot())
                game.finish()
                game.wait(6000)
                stages[2].append(game.shot())
        pictures = [picture.crop((0, 76, 480, 760)) for stage in stages for picture in stage]
        collage(OUTPUT / f"tickets-{first // 6 + 1}-{language}.png", pictures, 6)


def effects(language: str) -> None:
    """A film strip of the reveal for each size of prize, and of one with reduced motion."""
    strips = [("loss", "busy-bees", "0"), ("money-back", "lucky-clover", "10"), ("small", "lucky-clover", "20")]
    strips += [
        ("big", "cherry-on-top", "600"),
        ("jackpot", "neon-sevens", "top"),
        ("reduced-motion", "lucky-clover", "top"),
    ]
    for name, ticket, prize in strips:
        with play("--size", "360x720", "--lang", language, "--ticket", ticket, "--prize", prize) as game:
            if name == "reduced-motion":
                game.do("back", "tap settings", "tap reduced-motion", "back", "tap table")
            game.scratch_half()
            game.finish()
            game.film = []
            while not game.do()["resting"]:
                game.wait(50)
            frames = [game.film[n * (len(game.film) - 1) // 15] for n in range(16)]
        collage(OUTPUT / f"effect-{name}-{language}.png", frames, 8)


@contextmanager
def career(*options: str) -> Iterator[Game]:
    """A player 70 tickets in, at the counter."""
    with play(*options) as game:
        for n in range(70):
            game.finish()
            game.do("wait 17", "tap collect", "tap counter")
            ids = game.ids()
            buys = [id for id in ids if id.startswith("buy-")]
            if n < 69:
                game.do(f"tap {'daily' if 'daily' in ids and n > 5 else buys[n % len(buys)] if buys else 'free'}")
                if game.do()["screen"] != "table":
                    game.do("tap free" if "free" in ids else "tap buy-lucky-clover")
                game.do("tap flip", "back")
        game.wait(5000)
        yield game


def screens(language: str) -> None:
    """Every screen, on a tall phone, a small phone and a tablet."""
    with career("--size", "360x640", "--lang", language) as game:
        for size, across in [("360 800", 5), ("320 568", 5), ("900 560", 3)]:
            game.do(f"resize {size}", "wait 2000")
            pictures = [game.shot()]
            ways = ["tap ticket-lucky-clover", "back\ntap tab-tools", "tap tab-goals", "tap tab-album"]
            ways += ["tap album-lucky-clover", "back\ntap tab-ledger", "back\ntap settings"]
            ways += ["back\ntap ticket-lucky-clover\ntap buy-lucky-clover", "tap reveal-all\nwait 17\ntap collect"]
            for way in ways:
                game.do(way, "wait 600")
                pictures.append(game.shot())
            game.do("back", "wait 5000")
            collage(OUTPUT / f"screens-{size.replace(' ', 'x')}-{language}.png", pictures, across)


def fair(language: str) -> list[Image.Image]:
    """A ticket of the Night Fair in play with some charms, and the shop before it."""
    with play("--size", PHONE, "--lang", language, "--fair", str(FAIR_SEED)) as game:
        shop = None
        while not (state := game.do("wait 4000"))["fair"]["over"]:
            night, ids = state["fair"]["night"], game.ids()
            if "score" in ids and night == 3 and shop:
                game.tour_ticket(opened=3)
                game.rub(next(cell["rect"] for cell in game.do()["ticket"]["cells"] if not cell["seen"]), 1, lift=False)
                return [game.shot(), shop]
            if "score" in ids:
                game.tour_ticket(opened=16)
            elif state["screen"] == "fair-shop":
                game.do("wait 4000")
                shop = game.shot()
                game.do("tap offer-0", "tap offer-1", "tap offer-2", "tap next")
            else:
                game.do("tap pick-0" if "pick-0" in ids else "tap next")
    raise SystemExit("the tour was lost before its picture: choose another FAIR_SEED")


def readme(language: str) -> None:
    """The README's screenshots and its animation."""
    README.mkdir(exist_ok=True)
    pictures = fair(language)
    for ticket, wait in [("lucky-clover", 0), ("neon-sevens", 2000)]:
        with play("--size", PHONE, "--lang", language, "--ticket", ticket, "--prize", "top") as game:
            game.do("tap reveal-all", "wait 17", "tap collect", "tap again", "wait 2000")
            x, y, width, height = game.do()["ticket"]["area"]
            game.rub([x - width * 0.05, y - height * 0.06, width * 1.1, height * 0.8], 10, lift=False)
            if wait:
                game.finish()
                game.wait(wait)
            pictures.append(game.shot())
    with career("--size", PHONE, "--lang", language) as game:
        pictures.append(game.shot())
    collage(README / "screens.jpg", pictures, len(pictures))

    with play("--size", "360x720", "--lang", language, "--ticket", "lucky-clover", "--prize", "top") as game:
        game.film = []
        game.wait(300)
        x, y, width, height = game.do()["ticket"]["area"]
        game.rub([x - width * 0.08, y - height * 0.1, width * 1.16, height * 1.2], 19)
        game.wait(4800)
        game.do("tap collect", "tap again")
        game.wait(700)
        game.film[0].save(README / "play.webp", save_all=True, append_images=game.film[1:], duration=50, quality=45)


def main() -> None:
    makers: dict[str, Callable[[str], None]] = {maker.__name__: maker for maker in [tickets, effects, screens, readme]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=makers, help="make just these; all but readme by default")
    parser.add_argument("--lang", choices=["en", "zh"], default="en")
    arguments = parser.parse_args()
    subprocess.run(["cargo", "build", "--quiet"], cwd=ROOT, check=True)
    OUTPUT.mkdir(exist_ok=True)
    for name in [arguments.only] if arguments.only else ["tickets", "effects", "screens"]:
        makers[name](arguments.lang)


if __name__ == "__main__":
    main()
