import os

import pytest

from bindings.openssl.hosts import rig


@pytest.fixture(scope="session")
def config(tmp_path_factory):
    return rig.configuration(tmp_path_factory.mktemp("config"))


@pytest.fixture(params=os.environ.get("HOSTS", "system").split())
def host(request, config):
    """Each host with the provider."""
    return rig.Host(request.param, config)


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return rig.make_certificates(tmp_path_factory.mktemp("certificates"))


@pytest.fixture(scope="session")
def impostors(tmp_path_factory):
    """The same names throughout, under another CA's key."""
    return rig.make_certificates(tmp_path_factory.mktemp("impostors"))
