"""The program's entry."""

import logging
import signal
import sys
from importlib.util import find_spec

if find_spec("openai") is None:
    sys.exit("twelvedeep.llm needs the package openai, which the extra `llm` brings.")

from twelvedeep.llm.command import main

logging.disable()  # with $OPENAI_LOG, what an endpoint echoes would be printed, key and all
signal.signal(signal.SIGTERM, signal.default_int_handler)
sys.exit(main(sys.argv[1:]))
