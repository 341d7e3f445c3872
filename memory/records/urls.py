"""Routes for records."""

from django.urls import include, path

from learnmem.web.rest.views import API_ROOT, resource
from memory.records import api, views

api_urlpatterns = [
    path("projects/<project>/memory/records", resource(get=api.list_records)),
    path("projects/<project>/memory/records/<record>", resource(get=api.get_record)),
    path("projects/<project>/memory/records/<record>/trace", resource(get=api.trace_record)),
    path("projects/<project>/memory/records/<record>/files/<file>", resource(get=api.record_file)),
    path("projects/<project>/own/records", resource(get=api.own_records)),
    path("projects/<project>/own/records/<record>", resource(get=api.own_record)),
    path("projects/<project>/own/records/<record>/files/<file>", resource(get=api.own_file)),
]

urlpatterns = [
    path(API_ROOT, include(api_urlpatterns)),
    path("projects/<project>/timeline", views.timeline, name="timeline"),
    path("projects/<project>/records/<record>", views.record, name="record"),
    path("projects/<project>/records/<record>/files/<file>", views.record_file, name="record_file"),
]
