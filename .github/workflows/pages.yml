# Publishes the course as a JupyterLite site, with its static pages under read/.
# In the repository's settings, set the source of Pages to GitHub Actions, and then run this workflow.
name: Pages
on: workflow_dispatch
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install -e ".[lite,test]"
      - run: python instructor/build.py --lite site
      - name: Run every lesson on the site, with Pyodide's own Pillow and matplotlib
        run: python -m pytest tests/lite/test_in_the_browser.py tests/lite/test_whole_lessons.py
        env:
          MAZEKIT_SITE: site
          MAZEKIT_CHROMIUM: google-chrome
      - run: python instructor/build.py --html site/read
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
