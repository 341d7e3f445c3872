"""Teaching's REST paths, under /api/v1/."""

from django.urls import path

from learnmem.web.rest.views import resource
from teaching.rest import (
    activities,
    classroom,
    drafts,
    learning,
    marking,
    mentor,
    reports,
    review,
    teach_back,
    transfer,
    tutor,
)

api_urlpatterns = [
    path("templates", resource(get=activities.list_templates)),
    path("templates/<template>", resource(get=activities.get_template)),
    path("templates/<template>/export", resource(get=activities.export_template)),
    path(
        "projects/<project>/activities",
        resource(get=activities.list_activities, post=activities.create_activity),
    ),
    path(
        "projects/<project>/activities/<activity>",
        resource(get=activities.get_activity, delete=activities.remove_activity),
    ),
    path(
        "projects/<project>/activities/<activity>/update", resource(post=activities.update_activity)
    ),
    path(
        "projects/<project>/activities/<activity>/files/<handout>",
        resource(get=activities.activity_file),
    ),
    path(
        "projects/<project>/activities/<activity>/preview", resource(post=activities.preview_answer)
    ),
    path("projects/<project>/progress", resource(get=activities.list_progress)),
    path("classes/<school_class>/assignments", resource(post=activities.assign_to_class)),
    path(
        "classes/<school_class>/assignments/<assigned>",
        resource(delete=activities.withdraw_from_class),
    ),
    path("teams", resource(get=activities.list_teams, post=activities.make_team)),
    path("classes/<school_class>/teams", resource(post=activities.split_into_teams)),
    path("classes/<school_class>/pupils", resource(post=classroom.enrol)),
    path("classes/<school_class>/roster", resource(post=classroom.import_roster)),
    path("classes/<school_class>/grid", resource(get=classroom.class_grid)),
    path("classes/<school_class>/grid/export", resource(get=classroom.export_grid)),
    path("drafts", resource(get=drafts.list_drafts, post=drafts.start_draft)),
    path("template-imports", resource(post=drafts.import_template)),
    path(
        "drafts/<draft>",
        resource(get=drafts.get_draft, patch=drafts.change_draft, delete=drafts.delete_draft),
    ),
    path("drafts/<draft>/files", resource(post=drafts.add_file)),
    path("drafts/<draft>/files/<handout>", resource(get=drafts.draft_file)),
    path("drafts/<draft>/export", resource(get=drafts.export_draft)),
    path("drafts/<draft>/report", resource(get=drafts.check_draft)),
    path("drafts/<draft>/suggestions", resource(get=drafts.suggest)),
    path(
        "drafts/<draft>/preview",
        resource(get=drafts.preview_draft, post=drafts.preview_draft_answer),
    ),
    path("drafts/<draft>/publish", resource(get=drafts.preview_publishing, post=drafts.publish)),
    path("projects/<project>/sessions/<session>/next", resource(get=learning.next_step)),
    path("projects/<project>/sessions/<session>/answer", resource(post=learning.answer)),
    path("projects/<project>/sessions/<session>/hand-in", resource(post=learning.hand_in)),
    path("projects/<project>/sessions/<session>/hint", resource(post=learning.hint)),
    path("projects/<project>/sessions/<session>/reveal", resource(post=learning.reveal)),
    path("projects/<project>/sessions/<session>/signal", resource(post=learning.signal)),
    path("projects/<project>/own/progress", resource(get=learning.own_progress)),
    path("marking", resource(get=marking.marking_queue)),
    path("projects/<project>/work/<work>", resource(get=marking.get_work)),
    path("projects/<project>/marks", resource(post=marking.mark_work)),
    path("projects/<project>/work/<work>/suggestion", resource(post=marking.suggest_mark)),
    path(
        "projects/<project>/sessions/<session>/mentor",
        resource(get=mentor.get_mentor_chat, post=mentor.ask_mentor),
    ),
    path(
        "projects/<project>/sessions/<session>/mentor/confirm", resource(post=mentor.confirm_mentor)
    ),
    path("command-checks", resource(post=mentor.check_command)),
    path("overview", resource(get=reports.overview)),
    path("log", resource(post=reports.log_work, get=reports.list_log)),
    path("log/with-files", resource(post=reports.log_with_files)),
    path("log/export", resource(get=reports.export_log)),
    path("portfolio", resource(get=reports.portfolio)),
    path("projects/<project>/activities/<activity>/agenda", resource(get=review.next_agenda)),
    path("projects/<project>/review-plan", resource(get=review.review_plan)),
    path("projects/<project>/proposals", resource(get=review.list_proposals)),
    path("projects/<project>/proposals/<proposal>/decision", resource(post=review.decide)),
    path(
        "projects/<project>/sessions/<session>/teach",
        resource(get=teach_back.get_teach_back, post=teach_back.teach),
    ),
    path("projects/<project>/export", resource(get=transfer.export_project)),
    path("imports", resource(post=transfer.import_project)),
    path("projects/<project>/sessions/<session>/message", resource(post=tutor.message)),
    path("projects/<project>/sessions/<session>/transcript", resource(get=tutor.transcript)),
    path("projects/<project>/chats", resource(get=tutor.list_chats)),
    path("projects/<project>/flags", resource(get=tutor.list_flags)),
    path("projects/<project>/flags/<flag>/seen", resource(post=tutor.see_flag)),
]
