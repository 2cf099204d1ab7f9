import threading
from typing import Any

from django.core.management.base import BaseCommand, CommandError

import semel
from semel.edge.signals import CLOSING, on_stop_signal
from semel.edge.supervision import supervised
from semel.integrations.django.settings import database_url, worker_options
from semel.times import SECOND, to_millis


class Command(BaseCommand):
    help = 'Runs the workflows of SEMEL["SERVE"] until SIGTERM or Ctrl-C, then closes gracefully.'

    def handle(self, *args: Any, **options: Any) -> None:
        stop = threading.Event()
        try:
            settings = worker_options()
            grace = to_millis(settings.get("grace", "25s"), "GRACE") / SECOND
            with on_stop_signal(stop.set):
                client = semel.connect_sync(database_url(), **settings)
                with supervised(client.health, stop.is_set, grace), client:
                    self._say("The worker is running.")
                    stop.wait()
                    self._say(CLOSING)
        except semel.SemelError as error:
            raise CommandError(error) from None

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
