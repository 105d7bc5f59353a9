"""Following every link and every form that only asks, as one person."""

from collections import Counter
from html.parser import HTMLParser
from urllib.parse import urldefrag, urlencode, urljoin, urlsplit

from django.urls import Resolver404, resolve

ALIKE = 12  # addresses of one route and one set of query fields, since there are dozens of careers


class Ways(HTMLParser):
    """A form is sent as it stands, and again with each of its choices."""

    def __init__(self, markup):
        super().__init__()
        self.links, self.pictures, self.action = [], [], None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "a" and "href" in attrs:
            self.links.append(attrs["href"])
        elif tag == "img":
            self.pictures.append(attrs["src"])
        elif tag == "form" and attrs.get("method", "get") == "get" and "hx-get" not in attrs:
            self.action, self.fields, self.choices = attrs.get("action", ""), {}, [{}]
        elif self.action is None:
            return
        elif tag == "select":
            self.select = attrs["name"]
        elif tag == "option":
            self.choices.append({self.select: attrs["value"]})
        elif "name" in attrs and (tag == "button" or attrs.get("type") in ("checkbox", "radio")):
            self.choices.append({attrs["name"]: attrs.get("value", "on")})
        elif tag == "input" and "name" in attrs:
            self.fields[attrs["name"]] = attrs.get("value") or "o" * (attrs.get("type") == "search")

    def handle_endtag(self, tag):
        if tag == "form" and self.action is not None:
            self.links += [f"{self.action}?{urlencode(self.fields | c)}" for c in self.choices]
            self.action = None


def _kind(url):
    parts = urlsplit(url)
    fields = sorted(pair.partition("=")[0] for pair in parts.query.split("&"))
    try:
        return resolve(parts.path).url_name, *fields
    except Resolver404:
        return (url,)


def crawl(client, *starts):
    """By address: the page that led there, whether as a picture, and the response."""
    found, kinds = {}, Counter()
    waiting = [(url, "", False) for url in starts]
    for url, source, is_picture in waiting:
        if url in found or kinds[_kind(url)] >= ALIKE:
            continue
        kinds[_kind(url)] += 1
        response = client.get(url, follow=True)
        found[url] = source, is_picture, response
        if response.status_code != 200 or not response["Content-Type"].startswith("text/html"):
            continue
        ways, here = Ways(response.text), response.wsgi_request.get_full_path()
        for links, are_pictures in ((ways.links, False), (ways.pictures, True)):
            for link in links:
                address = urlsplit(urldefrag(urljoin(here, link)).url)
                # Links for other devices are whole addresses; those to other sites are not ours.
                if address.scheme in ("", "http"):
                    local = address._replace(scheme="", netloc="").geturl()
                    waiting.append((local, url, are_pictures))
    return found
