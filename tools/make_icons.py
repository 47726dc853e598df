"""Render resources/icons/lupaus.svg for each system. Needs Pillow. Run as `python -m tools.make_icons`."""

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from lupaus_gui.assets import resource

SIZES = (16, 32, 48, 64, 128, 256, 512)
MAC_MARGIN = 0.085  # icons in the Dock keep a clear border, and one without it looks too big


def render(size: int, margin: float = 0) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    inset = size * margin
    with QPainter(image) as painter:
        square = QRectF(inset, inset, size - 2 * inset, size - 2 * inset)
        QSvgRenderer(str(resource("icons", "lupaus.svg"))).render(painter, square)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def main() -> None:
    for size in SIZES:
        render(size).save(resource("icons", f"lupaus-{size}.png"), optimize=True)
    *smaller, largest = windows = [render(size) for size in (16, 24, 32, 48, 64, 128, 256)]
    largest.save(resource("icons", "lupaus.ico"), append_images=smaller, sizes=[image.size for image in windows])
    *smaller, largest = [render(size, MAC_MARGIN) for size in (32, 64, 128, 256, 512, 1024)]
    largest.save(resource("icons", "lupaus.icns"), append_images=smaller)


if __name__ == "__main__":
    main()
