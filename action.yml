name: aprkit
description: Reviews a pull request to a C project, or proposes a repair for a failing build.

inputs:
  command:
    description: '`assess` reviews the changes since `base`, and `repair` looks for a patch.'
    default: assess
  base:
    description: The revision that `assess` compares with. By default, the base of the pull request.
    default: ''
  fail-on:
    description: The verdict from which `assess` fails the step, among uncertain, suspect and refuted.
    default: refuted
  arguments:
    description: More arguments for aprkit, one on each line.
    default: ''
  working-directory:
    description: The project's top folder.
    default: .
  archive:
    description: The path or URL of aprkit's archive. By default, that of the release which `uses` names.
    default: ''

outputs:
  folder:
    description: The folder with report.json, report.html and, after a repair, patch.diff.
    value: ${{ steps.run.outputs.folder }}

runs:
  using: composite
  steps:
    - id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh"'
      env:
        APRKIT_COMMAND: ${{ inputs.command }}
        APRKIT_BASE: ${{ inputs.base }}
        APRKIT_FAIL_ON: ${{ inputs.fail-on }}
        APRKIT_ARGUMENTS: ${{ inputs.arguments }}
        APRKIT_ARCHIVE: ${{ inputs.archive }}
        APRKIT_RELEASE: ${{ github.server_url }}/${{ github.action_repository }}/releases/download/${{ github.action_ref }}
