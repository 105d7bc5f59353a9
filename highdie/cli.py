"""The `highdie` command."""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from highdie import odds_command, read_command, starting
from rulebook.refusal import Refusal

Run = Callable[[argparse.Namespace], None]


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser over the links just printed."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _serve(options: argparse.Namespace) -> None:
    with starting.open_port(options.host, options.port) as port:
        _open_data(options)
        from highdie.serving import serve  # needs Django set up

        serve(port, demo=options.demo, browser=not options.no_browser and _has_desktop())


def _open_data(options: argparse.Namespace) -> None:
    starting.set_up_django(options.data_dir)
    starting.migrate()


def _export(options: argparse.Namespace) -> None:
    _open_data(options)
    from highdie.archive.commands import export

    export(options.CAMPAIGN, options.FILE, replace=options.force)


def _import(options: argparse.Namespace) -> None:
    _open_data(options)
    from highdie.archive.commands import import_

    import_(options.FILE, options.gm)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="highdie", description="A table for Risus campaigns. With no command, it serves."
    )
    parser.add_argument("--version", action="version", version=f"highdie {version('highdie')}")
    commands = parser.add_subparsers(title="commands", required=True)

    def command(name: str, help: str, run: Run | None = None) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=help, description=help)
        made.add_argument(
            "--data-dir", type=Path, help="where campaigns are kept (default: per user)"
        )
        made.set_defaults(run=run)
        return made

    serve = command("serve", "start the table", _serve)
    serve.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes a free one")
    serve.add_argument("--demo", action="store_true", help="add a campaign that is ready to play")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    export = command("export", "write one campaign to an archive", _export)
    export.add_argument("CAMPAIGN", help="its name, or the number in its address")
    export.add_argument("FILE", type=Path)
    export.add_argument("--force", action="store_true", help="replace FILE if it exists")
    import_ = command("import", "add the campaign in an archive", _import)
    import_.add_argument("FILE", type=Path)
    import_.add_argument("--gm", metavar="USERNAME", help="whose it will be (default: the host's)")
    read_command.add_arguments(command("read", "preview an import, as JSON"))
    odds_command.add_arguments(command("odds", "exact odds of one rating against another"))
    parser.epilog = serve.format_help()
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    return parser


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    options = _parser().parse_args(arguments)
    try:
        with suppress(KeyboardInterrupt):
            options.run(options)
    except (starting.CannotStart, Refusal) as error:
        sys.exit(" ".join(str(error).split()))
    except OSError as error:
        sys.exit(f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}.")
