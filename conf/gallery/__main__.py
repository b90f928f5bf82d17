"""``python -m conf.gallery`` builds the gallery; with scripts named, it previews their figures."""

import sys
from pathlib import Path

from conf.gallery import GalleryError
from conf.gallery.build import build

try:
    if sys.argv[1:]:
        from conf.gallery.preview import preview

        preview([Path(script) for script in sys.argv[1:]], Path("build/preview"))
    else:
        build(Path("docs/examples"), Path("build/gallery"))
except GalleryError as error:
    sys.exit(str(error))
