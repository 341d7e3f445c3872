"""Memory's REST paths, under /api/v1/."""

from django.urls import path

from learnmem.web.rest.views import resource
from memory.rest import (
    concepts,
    disputes,
    erasure,
    memory,
    own,
    peers,
    safety,
    sessions,
    workspace,
    xapi,
)

api_urlpatterns = [
    path(
        "projects/<project>/concepts",
        resource(get=concepts.read_concepts, post=concepts.change_concepts),
    ),
    path("projects/<project>/concepts/export", resource(get=concepts.export_concepts)),
    path("projects/<project>/concepts/import", resource(post=concepts.import_concepts)),
    path(
        "projects/<project>/disputes", resource(post=disputes.dispute, get=disputes.open_disputes)
    ),
    path("projects/<project>/disputes/<dispute>/reply", resource(post=disputes.answer_dispute)),
    path("projects/<project>/memory/forget/preview", resource(post=erasure.preview_forgetting)),
    path("projects/<project>/memory/forget", resource(post=erasure.forget)),
    path("projects/<project>/extent", resource(get=erasure.preview_project)),
    path("projects/<project>/goals/<goal>/extent", resource(get=erasure.preview_goal)),
    path(
        "projects/<project>/goals/<goal>/earlier-titles",
        resource(delete=erasure.erase_earlier_titles),
    ),
    path("learners/<learner>/extent", resource(get=erasure.preview_learner)),
    path("erasures/<erasure>", resource(get=erasure.get_erasure)),
    path("people/<person>/extent", resource(get=erasure.preview_person)),
    path("workspace/extent", resource(get=erasure.preview_workspace)),
    path("workspace/erase", resource(post=erasure.erase_workspace)),
    path("workspace/retention", resource(get=erasure.get_retention, post=erasure.set_retention)),
    path("workspace/retention/preview", resource(post=erasure.preview_retention)),
    path("projects/<project>/memory/observe", resource(post=memory.observe)),
    path("projects/<project>/memory/correct", resource(post=memory.correct)),
    path("projects/<project>/memory/records", resource(get=memory.list_records)),
    path("projects/<project>/memory/records/<record>", resource(get=memory.get_record)),
    path("projects/<project>/memory/records/<record>/trace", resource(get=memory.trace_record)),
    path("projects/<project>/goals/<goal>/state", resource(get=memory.goal_state)),
    path("projects/<project>/memory/states", resource(get=memory.goal_states)),
    path("projects/<project>/memory/context", resource(get=memory.context)),
    path("projects/<project>/memory/search", resource(get=memory.search)),
    path("projects/<project>/memory/review", resource(get=memory.review)),
    path(
        "projects/<project>/memory/records/<record>/files/<file>", resource(get=memory.record_file)
    ),
    path("projects/<project>/goals/<goal>/attempts", resource(get=memory.goal_attempts)),
    path("projects/<project>/own/states", resource(get=own.own_states)),
    path("projects/<project>/own/goals/<goal>/attempts", resource(get=own.own_attempts)),
    path("projects/<project>/own/records", resource(get=own.own_records)),
    path("projects/<project>/own/records/<record>", resource(get=own.own_record)),
    path("projects/<project>/own/records/<record>/files/<file>", resource(get=own.own_file)),
    path("projects/<project>/showings", resource(post=peers.show_to_peer, get=peers.list_showings)),
    path("projects/<project>/showings/<showing>", resource(delete=peers.end_showing)),
    path("projects/<project>/own/peer-work", resource(get=peers.shown_to)),
    path(
        "projects/<project>/own/peer-work/<shown>/files/<peer_file>", resource(get=peers.shown_file)
    ),
    path("projects/<project>/own/peer-work/<shown>/critique", resource(post=peers.critique)),
    path("projects/<project>/critiques", resource(get=peers.held_critiques)),
    path("projects/<project>/critiques/<critique>/ruling", resource(post=peers.rule_on_critique)),
    path(
        "workspace/safeguarding",
        resource(get=safety.get_safeguarding, post=safety.set_safeguarding),
    ),
    path("projects/<project>/own/confidences/<unsent>/reader", resource(post=safety.choose_reader)),
    path("confidences", resource(get=safety.list_confidences)),
    path("confidences/<confidence>/seen", resource(post=safety.see_confidence)),
    path("confidences/<confidence>", resource(delete=safety.delete_confidence)),
    path("projects/<project>/sessions/<session>", resource(get=sessions.get_session)),
    path("projects/<project>/sessions/<session>/close", resource(post=sessions.close_session)),
    path("inferences", resource(get=workspace.list_inferences)),
    path("memory/search", resource(get=workspace.search_workspace)),
    path("global-records", resource(get=workspace.global_records)),
    path("projects/<project>/memory/records/<record>/reach", resource(post=workspace.set_reach)),
    path("projects/<project>/memory/linked", resource(get=workspace.linked_states)),
    path(
        "projects/<project>/statements",
        resource(post=xapi.post_statements, put=xapi.put_statement, get=xapi.export_statements),
    ),
    path("projects/<project>/statement-imports", resource(post=xapi.import_statements)),
    path(
        "projects/<project>/xapi", resource(get=xapi.get_xapi_setup, patch=xapi.change_xapi_setup)
    ),
    path("projects/<project>/xapi/activities", resource(get=xapi.seen_activities)),
]
