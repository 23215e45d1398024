import sys
from pathlib import Path

from .assemble import PACKAGED_SITE, build_site
from .node import BuildError

try:
    build_site(Path(sys.argv[1]) if sys.argv[1:] else PACKAGED_SITE)
except BuildError as error:
    sys.exit(str(error))
