"""The steps of the workflow in project.yml."""
