import signal
import threading
from typing import Any

from django.core.management.base import BaseCommand, CommandError

import semel
from semel.integrations.django.settings import database_url, worker_options


class Command(BaseCommand):
    help = 'Runs the workflows of SEMEL["SERVE"] until SIGTERM or Ctrl-C, then closes gracefully.'

    def handle(self, *args: Any, **options: Any) -> None:
        stop = threading.Event()

        def on_signal(number: int, _: object) -> None:
            signal.signal(number, signal.SIG_DFL)  # A second one ends the process at once.
            stop.set()

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, on_signal)
        try:
            with semel.connect_sync(database_url(), **worker_options()):
                self.stdout.write("The worker is running.")
                self.stdout.flush()
                stop.wait()
        except semel.SemelError as error:
            raise CommandError(error) from None
