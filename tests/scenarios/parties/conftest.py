from tests.scenarios.sockets.conftest import _no_real_time_limits, hosted, web

__all__ = ["_no_real_time_limits", "hosted", "web"]
