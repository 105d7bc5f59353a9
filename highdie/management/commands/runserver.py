import os
import sys
from typing import Any

from django.core.management.commands import runserver

from highdie.cli.serve import serve
from highdie.server import sockets, startup
from rulebook.refusal import Refusal


class Command(runserver.Command):
    help = "Starts Highdie's own server, since Django's cannot stream, and reloads it on changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        startup.print_anything()
        try:
            with sockets.open_port(self.addr, int(self.port)) as port:
                serve(port)
        except Refusal as error:
            print(error, file=sys.stderr)
            os._exit(1)  # under the reloader this is a thread, which `sys.exit` alone would end
        except KeyboardInterrupt:
            pass
