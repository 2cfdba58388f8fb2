"""Loopback stand-ins for what lies outside Echelon: a chat service, and an HTTPS tunnel."""

import json
import re
import select
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, ThreadingTCPServer
from types import SimpleNamespace


class Serving:
    daemon_threads = True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def port(self):
        return self.server_address[1]


class ChatService(Serving, ThreadingHTTPServer):
    """Keeps what is posted to it, and answers with `status` and `headers`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Posting)
        self.url = f"http://127.0.0.1:{self.port}"
        self.posts, self.status, self.headers = [], 200, {}

    @property
    def texts(self):
        """Whichever field its service reads them from."""
        bodies = [post.body for post in self.posts]
        return [body.get("content") or body.get("text") or body["message"] for body in bodies]


class _Posting(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.posts.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        self.send_response(self.server.status)
        for name, value in {"Content-Length": "2", **self.server.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"{}")

    def log_message(self, *_):
        pass


class Tunnel(Serving, ThreadingTCPServer):
    """Takes HTTPS, and passes it on from loopback to the port `to`.

    With `rewrites`, it names that port in `Host` and adds `X-Forwarded-Proto`, as some tunnels do.
    Otherwise it changes nothing, so that only `Host` tells of it.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Passing)
        self.to, self.rewrites = None, False
        key, certificate = folder / "tunnel.key", folder / "tunnel.pem"
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        files = ["-keyout", key, "-out", certificate]
        subprocess.run([*make.split(), *files], check=True, capture_output=True)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(certificate, key)


class _Passing(BaseRequestHandler):
    def handle(self):
        with (
            suppress(OSError),
            self.server.tls.wrap_socket(self.request.dup(), server_side=True) as outer,
            socket.create_connection(("127.0.0.1", self.server.to)) as inner,
        ):
            other = {outer: inner, inner: outer}
            while True:
                for source in select.select(other, (), ())[0]:
                    if not (data := source.recv(2**16)):
                        return
                    other[source].sendall(self._rewritten(data) if source is outer else data)

    def _rewritten(self, data):
        headers = f"Host: localhost:{self.server.to}\r\nX-Forwarded-Proto: https".encode()
        return re.sub(rb"(?m)^Host: [^\r]+", headers, data) if self.server.rewrites else data
