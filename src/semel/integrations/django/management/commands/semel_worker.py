import signal
import threading
from typing import Any

from django.core.management.base import BaseCommand, CommandError

import semel
from semel.integrations.django.settings import database_url, worker_options

_STOPS = (signal.SIGINT, signal.SIGTERM)


class Command(BaseCommand):
    help = 'Runs the workflows of SEMEL["SERVE"] until SIGTERM or Ctrl-C, then closes gracefully.'

    def handle(self, *args: Any, **options: Any) -> None:
        stop = threading.Event()

        def on_signal(*_: object) -> None:
            for number in _STOPS:
                signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.
            stop.set()

        for number in _STOPS:
            signal.signal(number, on_signal)
        try:
            with semel.connect_sync(database_url(), **worker_options()):
                self._say("The worker is running.")
                stop.wait()
                self._say("Closing. Signal again to stop at once.")
        except semel.SemelError as error:
            raise CommandError(error) from None

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
