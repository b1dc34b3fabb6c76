"""Write every drawing into the assets folder."""

from pathlib import Path

from .catalogue import drawings


def main() -> None:
    assets = Path(__file__).resolve().parent.parent
    for name, drawing in drawings().items():
        target = assets / name
        target.parent.mkdir(exist_ok=True)
        target.write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
