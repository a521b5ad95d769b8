"""Encryption of the secrets that Bedside must be able to read again."""

import hashlib
import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from functools import cached_property

from cryptography.fernet import Fernet, InvalidToken
from filelock import FileLock

from bedside.errors import Unavailable
from bedside.service.settings import ServiceSettings
from bedside.settings import Settings


class Vault:
    """Its key is BEDSIDE_SECRET_KEY, or else a file beside the database that is made on first use."""

    def __init__(self, settings: Settings) -> None:
        self.key_file = settings.home / "secret.key"

    @property
    def has_key(self) -> bool:
        """Asking does not make one."""
        return bool(ServiceSettings.load().secret_key) or self.key_file.is_file()

    def seal(self, secret: str) -> str:
        return self._cipher.encrypt(secret.encode()).decode()

    def unseal(self, sealed: str) -> str:
        try:
            return self._cipher.decrypt(sealed).decode()
        except InvalidToken:
            raise Unavailable(
                "A stored secret was encrypted with another key. Give every server and worker the same "
                "BEDSIDE_SECRET_KEY, or set the secret again."
            ) from None

    def holds(self, sealed: str | None, secret: str) -> bool:
        try:
            return sealed is not None and self.unseal(sealed) == secret
        except Unavailable:
            return False

    def digest(self, text: str) -> str:
        """The same for the same text, and of no use for guessing it without the key."""
        return hmac.new(hashlib.sha256(self._key).digest(), text.encode(), "sha256").hexdigest()

    @cached_property
    def _cipher(self) -> Fernet:
        return Fernet(urlsafe_b64encode(self._key))

    @cached_property
    def _key(self) -> bytes:
        given = ServiceSettings.load().secret_key
        key = given.get_secret_value() if given else self._stored_key()
        return hashlib.sha256(key.strip().encode()).digest()

    def _stored_key(self) -> str:
        with (
            FileLock(self.key_file.with_suffix(".lock")),
            open(self.key_file, "a+", opener=lambda path, flags: os.open(path, flags, 0o600)) as file,
        ):
            if not file.tell():
                file.write(secrets.token_urlsafe(32))
                file.flush()
                os.fsync(file.fileno())
            file.seek(0)
            return file.read()
