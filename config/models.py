from django.db import models


class Site(models.Model):
    """Holds one row, with what all of the site's processes must agree on."""

    secret_key = models.CharField(max_length=200)
    checked = models.DateTimeField(null=True)  # `/healthz` writes it, to see that writing works.

    def __str__(self) -> str:
        return "This site"
