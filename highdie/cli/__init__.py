"""The `highdie` command."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from pkgutil import resolve_name

from highdie.cli import odds, read
from highdie.server import proxy, sockets, startup
from rulebook.refusal import Refusal

Run = Callable[[argparse.Namespace], None]


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _name(text: str) -> str:
    """Bytes that the locale cannot read are taken as UTF-8, as from a script run by cron."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser over the links just printed."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _workers(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 64):
        raise argparse.ArgumentTypeError("give a number from 1 to 64")
    return int(text)


# What these import needs Django set up first.
def _serve(options: argparse.Namespace) -> None:
    if options.public_url is not None:
        os.environ[proxy.PUBLIC_URL] = options.public_url
    # For the processes that we start. Or glibc keeps the large blocks that a picture has freed.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**20))
    with sockets.open_port(options.host, options.port) as port:
        startup.set_up_django(options.data_dir)
        from highdie.cli.serve import serve

        browser = not options.no_browser and _has_desktop()
        serve(port, demo=options.demo, browser=browser, workers=options.workers)


def _with_database(function: str) -> Run:
    def run(options: argparse.Namespace) -> None:
        startup.set_up_django(options.data_dir)
        command = resolve_name(function)
        with startup.using_database():
            command(options)

    return run


_backup = _with_database("highdie.cli.backup:backup")
_restore = _with_database("highdie.cli.backup:restore")
_export = _with_database("highdie.archive.commands:export")
_import = _with_database("highdie.archive.commands:import_")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="highdie", description="A table for Risus campaigns. With no command, it serves."
    )
    parser.add_argument("--version", action="version", version=f"highdie {version('highdie')}")
    commands = parser.add_subparsers(title="commands", required=True)

    def command(name: str, help: str, run: Run) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=help, description=help)
        made.add_argument(
            "--data-dir", type=Path, help="where campaigns are kept (default: per user)"
        )
        made.set_defaults(run=run)
        return made

    serve = command("serve", "start the table", _serve)
    serve.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes a free one")
    serve.add_argument(
        "--demo", action="store_true", help="add three campaigns that are ready to play"
    )
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    serve.add_argument(
        "--workers", type=_workers, default=1, help="processes; more need PostgreSQL"
    )
    serve.add_argument(
        "--public-url", metavar="URL", help="the address that people use, behind a proxy"
    )
    backup = command("backup", "write everything to one file, even during play", _backup)
    backup.add_argument("FILE", type=Path)
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")
    restore = command("restore", "put a backup or a snapshot back", _restore)
    restore.add_argument("FILE", type=Path)
    restore.add_argument("--force", action="store_true", help="replace the data that is there")
    export = command("export", "write one campaign to an archive", _export)
    export.add_argument("CAMPAIGN", type=_name, help="its name, or the number in its address")
    export.add_argument("FILE", type=Path)
    export.add_argument("--force", action="store_true", help="replace FILE if it exists")
    import_ = command("import", "add the campaign in an archive", _import)
    import_.add_argument("FILE", type=Path)
    import_.add_argument(
        "--gm", type=_name, metavar="USERNAME", help="whose it will be (default: the host's)"
    )
    read.add_arguments(command("read", "preview an import, as JSON", read.run))
    odds.add_arguments(command("odds", "exact odds of one rating against another", odds.run))
    parser.epilog = serve.format_help()
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    return parser


def main(arguments: list[str] | None = None) -> None:
    startup.print_anything()
    arguments = sys.argv[1:] if arguments is None else arguments
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except KeyboardInterrupt:
        # It is how a server is stopped, but a script must not take half a backup for a whole one.
        if options.run is not _serve:
            sys.exit("Interrupted.")
    except Refusal as error:
        sys.exit(" ".join(str(error).split()))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}.")
