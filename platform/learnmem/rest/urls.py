"""The platform's REST paths, under /api/v1/."""

from django.urls import path

from learnmem.rest import (
    backups,
    cards,
    goals,
    learners,
    oversight,
    people,
    projects,
    standards,
    tokens,
)
from learnmem.web.rest.views import resource

api_urlpatterns = [
    path("backups", resource(get=backups.backup_status, post=backups.download_backup)),
    path("backups/journal", resource(get=backups.download_journal)),
    path("cards", resource(get=cards.list_cards, post=cards.make_cards)),
    path("cards/<card>/reset", resource(post=cards.reset_card)),
    path("cards/<card>/unlock", resource(post=cards.unlock_card)),
    path("card-codes", resource(post=cards.renew_code)),
    path("projects/<project>/goals", resource(get=goals.list_goals, post=goals.create_goal)),
    path("learners", resource(get=learners.list_learners, post=learners.add_learner)),
    path("audit", resource(get=oversight.workspace_history)),
    path("projects/<project>/audit", resource(get=oversight.project_history)),
    path("projects/<project>/model-usage", resource(get=oversight.model_usage)),
    path("model-usage", resource(get=oversight.model_spend)),
    path("failed-jobs", resource(get=oversight.failed_jobs)),
    path("failed-jobs/<job>/retry", resource(post=oversight.retry_job)),
    path("me", resource(get=people.me)),
    path("people", resource(get=people.list_people, post=people.add_person)),
    path("people/<person>/reset-link", resource(post=people.reset_link)),
    path("invitations", resource(get=people.list_invitations, post=people.invite)),
    path("invitations/<invitation>", resource(delete=people.withdraw_invitation)),
    path("projects", resource(get=projects.list_projects, post=projects.create_project)),
    path(
        "projects/<project>/shares", resource(get=projects.list_shares, post=projects.share_project)
    ),
    path(
        "projects/<project>/links", resource(get=projects.list_links, post=projects.link_projects)
    ),
    path("projects/<project>/links/<other>", resource(delete=projects.unlink_projects)),
    path("classes", resource(get=projects.list_classes, post=projects.create_class)),
    path("classes/<school_class>", resource(get=projects.get_class, patch=projects.change_class)),
    path("classes/<school_class>/pupils/<pupil>", resource(patch=projects.change_pupil)),
    path("frameworks", resource(post=standards.import_framework, get=standards.list_frameworks)),
    path(
        "frameworks/<framework>",
        resource(get=standards.get_framework, delete=standards.delete_framework),
    ),
    path("frameworks/<framework>/touched-goals", resource(get=standards.touched_goals)),
    path("standards", resource(get=standards.list_standards)),
    path("standards/<standard>", resource(get=standards.get_standard)),
    path("projects/<project>/standard-goals", resource(post=standards.goal_from_standard)),
    path("projects/<project>/goals/<goal>/standards", resource(get=standards.standards_of)),
    path("tokens", resource(get=tokens.list_tokens, post=tokens.issue_token)),
    path("tokens/<token>", resource(get=tokens.get_token, delete=tokens.revoke_token)),
]
