"""The figures served at /metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.tables = Gauge("tappo_tables", "Tables open or in play", registry=registry)
        self.platform_up = Gauge(
            "tappo_platform_up", "Whether a platform is heard", ["platform"], registry=registry
        )
        self.moves = Counter("tappo_moves", "Moves committed", ["kind"], registry=registry)
        self.slap_latency = Histogram(
            "tappo_slap_latency_seconds",
            "From a call's arrival to each copy of it sent",
            buckets=_SECONDS,
            registry=registry,
        )
        self.queue_depth = Gauge(
            "tappo_queue_depth", "Sends in flight or waiting", registry=registry
        )
        self.rate_limited = Counter(
            "tappo_rate_limited", "Requests answered with 429", ["platform"], registry=registry
        )
        self.held = Counter(
            "tappo_held", "Requests that the platform kept waiting", ["platform"], registry=registry
        )
        self.turned_away = Counter(
            "tappo_turned_away", "Events past a limit", ["reason"], registry=registry
        )
        self.timer_lag = Histogram(
            "tappo_timer_lag_seconds",
            "From a deadline to its handling",
            buckets=_SECONDS,
            registry=registry,
        )
