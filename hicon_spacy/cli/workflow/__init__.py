"""`hicon workflow`: the steps that project.yml runs. Each imports only what it needs."""
