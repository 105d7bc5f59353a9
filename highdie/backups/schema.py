"""Which release's tables a database has, and giving it this release's."""

from django.apps.registry import Apps
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor

from rulebook.refusal import Refusal


class Schema:
    def __init__(self, database: Database) -> None:
        self._executor = MigrationExecutor(database, self._after_each)
        self._graph = self._executor.loader.graph
        self.applied = sorted(self._executor.loader.applied_migrations)

    def _after_each(self, event: str, *details: object) -> None:
        """They share one transaction on PostgreSQL, so do what a commit between them would."""
        database = self._executor.connection
        if event == "apply_success" and database.vendor == "postgresql":
            database.check_constraints()

    def refuse_if_newer(self, what: str, repair: str = "Upgrade Highdie to open it.") -> "Schema":
        if unknown := [
            key for key in self.applied if key not in self._executor.loader.disk_migrations
        ]:
            raise Refusal(
                f"{what} is from a newer Highdie, or from another program (it has the migration "
                f"{'.'.join(unknown[-1])}). Nothing was changed. {repair}"
            )
        return self

    @property
    def behind(self) -> bool:
        return bool(self._executor.migration_plan(self._graph.leaf_nodes()))

    def models(self) -> Apps:
        """As they were in the release that the database is from."""
        known = [key for key in self.applied if key in self._graph.nodes]
        return self._executor.loader.project_state(known).apps

    def migrate(self, like: "Schema | None" = None) -> None:
        wanted = set(like.applied) if like else self._graph.nodes
        plan = self._executor.migration_plan(self._graph.leaf_nodes(), clean_start=True)
        steps = [
            (step, back)
            for step, back in plan
            if (key := (step.app_label, step.name)) in wanted and key not in self.applied
        ]
        self._executor.migrate(self._graph.leaf_nodes(), plan=steps)
