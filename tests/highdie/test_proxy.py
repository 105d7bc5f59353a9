"""Behind a real nginx, set up as the manual says."""

import logging
import os
import re
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.rig import free_port
from highdie.server import proxy
from highdie.server.log_format import WithoutTokens
from rulebook.refusal import Refusal
from tests.highdie.test_workers import is_free
from tests.servers import PATIENCE, Visitor, eventually

ROOT = Path(__file__).parents[2]
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


@pytest.fixture(params=["as documented", "with proxy_pass alone"])
def nginx(request, new_server, tmp_path):
    if not NGINX:
        assert not os.environ.get("CI")
        pytest.skip("install nginx to test behind a proxy")
    port, new_server.port = free_port(), free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    certificate += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    site = (ROOT / "docs/nginx.conf").read_text().replace("443", f"127.0.0.1:{port}")
    site = re.sub("/etc/ssl/highdie|/var/log/nginx", str(tmp_path), site)
    site = site.replace(":8000", f":{new_server.port}")
    if request.param == "as documented":
        new_server.environment[proxy.TRUSTED_PROXIES] = "127.0.0.1"
    else:
        site = re.sub(r"proxy_(?!pass).*", "", site)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
    whole = f"daemon off; master_process off; pid nginx.pid; events {{}} http {{{scratch}{site}}}"
    (tmp_path / "nginx.conf").write_text(whole)
    new_server.start("--demo", "--public-url", f"https://127.0.0.1:{port}/")
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    def visitor():
        client = Visitor(
            port, "https", verify=trust, headers={"Origin": f"https://127.0.0.1:{port}"}
        )
        new_server.clients.append(client)
        return client

    new_server.visitor = visitor
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: not is_free(port))
            yield new_server
        finally:
            process.kill()


def test_one_setting_gives_links_cookies_forms_and_live_streams(nginx, tmp_path):
    gm, ada = nginx.gm(), nginx.player("Ada", "Tansy")
    invite = gm.get(gm.home + "invite/")
    assert nginx.links["Players"] in invite.text
    assert nginx.links["Players"].startswith(str(gm.base_url))
    assert [cookie.secure for cookie in (*gm.cookies.jar, *ada.cookies.jar)] == [True] * 5
    assert invite.headers["Referrer-Policy"] == "strict-origin"
    assert "max-age" in invite.headers["Strict-Transport-Security"]
    with nginx.visitor().events(nginx.links["Projector"]) as events:
        next(events)
        for number in range(3):  # each far smaller than nginx's buffer
            ada.do("log/remark/", text=f"Remark {number}")
            assert f"Remark {number}" in next(events)["lines"]
    log = eventually(
        lambda: re.search(r"(?s).*/projector/-/.*", (tmp_path / "highdie.log").read_text())
    )
    tokens = [link.strip("/").rpartition("/")[2] for link in nginx.links.values()]
    assert [token for token in tokens if token in log[0] + nginx.complaints()] == []


def test_a_wrong_host_or_origin_names_the_setting(new_server):
    new_server.port = free_port()
    visitor = new_server.start("--public-url", "http://Highdie.test:80").visitor()
    assert visitor.get("/", headers={"Host": "highdie.test"}).status_code == 200
    page = visitor.get("/", headers={"Host": "app:8000"})
    assert page.status_code == 400
    assert "“app:8000”, but HIGHDIE_PUBLIC_URL is http://highdie.test." in page.text
    page = visitor.post("/tv", headers={"Origin": "https://highdie.test"})
    assert (page.status_code, "HIGHDIE_PUBLIC_URL" in page.text) == (403, True)
    assert visitor.get("/health", headers={"Host": "app:8000"}).status_code == 200


def test_a_proxy_without_the_setting_is_told_of_it(db, client):
    client.handler.enforce_csrf_checks = True
    page = client.post("/tv", headers={"Origin": "https://club.test"})
    assert re.search("“https://club.test”.* set HIGHDIE_PUBLIC_URL", page.text)


@pytest.mark.parametrize(("trusted", "last"), [("", 429), ("10.0.0.1", 429), ("127.0.0.0/8", 403)])
def test_forwarded_headers_count_only_from_a_trusted_proxy(new_server, trusted, last):
    new_server.environment[proxy.TRUSTED_PROXIES] = trusted
    visitor = new_server.start().visitor()
    for number in range(31):
        page = visitor.get("/join/guess", headers={"X-Forwarded-For": f"192.0.2.{number}"})
    assert page.status_code == last
    cookie = visitor.get("/tv", headers={"X-Forwarded-Proto": "https"}).cookies.jar
    assert any(one.secure for one in cookie) == (last == 403)


@pytest.mark.parametrize(("url", "status"), [("https://highdie.test", 0), ("", 1)])
def test_the_deploy_check_is_clean_with_https(url, status):
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    environment = os.environ | {proxy.PUBLIC_URL: url, "DJANGO_SETTINGS_MODULE": "highdie.settings"}
    ended = subprocess.run(command, env=environment, capture_output=True, timeout=PATIENCE)
    assert ended.returncode == status, ended.stderr


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (' "HTTPS://Club.Test:443/" ', "https://club.test"),
        ("http://[::1]:8600", "http://[::1]:8600"),
        ("https://würfel.test", "https://xn--wrfel-kva.test"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_send_it(typed, origin):
    assert proxy.origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["club.test", "ftp://club.test", "https://", "https://a:b", "https://club.test/dice"]
)
def test_a_wrong_public_url_is_named(typed):
    with pytest.raises(Refusal, match="HIGHDIE_PUBLIC_URL must"):
        proxy.origin(typed)


def test_faults_are_printed_without_tokens():
    record = logging.makeLogRecord({"msg": "Error: %s", "args": ("/projector/abc23/maps/",)})
    assert WithoutTokens().format(record) == "Error: /projector/-/maps/"
