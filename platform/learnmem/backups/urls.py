"""Routes for backups."""

from django.urls import include, path

from learnmem.backups import api, views
from learnmem.web.rest.views import API_ROOT, resource

api_urlpatterns = [
    path("backups", resource(get=api.backup_status, post=api.download_backup)),
    path("backups/journal", resource(get=api.download_journal)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("backups", views.backups, name="backups"),
    path("backups/journal", views.backup_journal, name="backup_journal"),
]
