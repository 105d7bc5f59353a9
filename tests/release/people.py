"""People at a running server, who use only the routes and fields that 0.1.0 had."""

import html
import re

from tests.servers import entry_numbers

NEVER_SEEN = "a value that no field holds"


def post(who, url, files=None, **data):
    headers = {"HX-Request": "true", "X-CSRFToken": who.cookies["highdie_csrf"]}
    url = url if url.startswith("/") else who.home + url
    return who.post(url, data=data, files=files, headers=headers)


def does(who, url, files=None, **data):
    response = post(who, url, files, **data)
    assert response.status_code == 200, (url, response.text)
    return response


def get(who, url, **query):
    response = who.get(url if url.startswith("/") else who.home + url, params=query)
    assert response.status_code == 200, (url, response.text[-2000:])
    return response


def words(response):
    """With the markup left in, as some text is in the values of fields."""
    return html.unescape(response.text)


def ids(who, url, pattern):
    """Those that a page's links and forms name, lowest first."""
    return sorted({int(pk) for pk in re.findall(pattern, get(who, url).text)})


def holds(gm, thing, field, value):
    """An edit from a stale page goes through only if the field has that value already."""
    does(gm, f"{thing}edit/", field=field, value=value, was=NEVER_SEEN)


def log(who):
    return get(who, "log/earlier/", before=10_000, size=300)


def last_entry(who):
    return max(entry_numbers(log(who).text))


def as_gm(server, host, campaign, account=1):
    """The host, or the guest whose campaign it is."""
    gm = host
    if account != 1:
        invitation = does(host, f"/game-masters/{account}/link/").text
        link, gm = re.search(r"/sign-in/[\w-]+", invitation)[0], server.visitor()
        get(gm, link)
        does(gm, link)
    gm.home = f"/gm/{campaign}/"
    return gm


def join_link(gm):
    return re.search(r"/join/\w+", get(gm, "invite/").text)[0]


def ask_for_seat(server, gm, seat):
    """Gives a new phone, and the number by which the GM answers it."""
    phone, link = server.visitor(), join_link(gm)
    get(phone, link)
    does(phone, f"{link}/again", seat=seat)
    phone.home = gm.home.replace("gm", "play")
    return phone, ids(gm, "", r"claims/(\d+)/move/")[-1]


def back_in_seat(server, gm, seat):
    phone, claim = ask_for_seat(server, gm, seat)
    does(gm, f"claims/{claim}/move/")
    return phone
