package predictorder.cli.playground;

import java.util.List;

/** A link that a released playground made, and what it must open. Add to these, and never change or remove one. */
record RecordedLink(String fragment, String program, String kind, String runtime, String view) {
    static final List<RecordedLink> ALL = List.of(
            new RecordedLink(
                    "v=1&kind=js&view=order"
                            + "&code=eJxLzs8rzs9J1cvJT9dQT1TXtOYqTi0JycxNzS8t0dDQVLC1U0hGVpKkrglUAwDvXhDi",
                    "console.log('a');\nsetTimeout(() => console.log('b'));\n",
                    "js",
                    "",
                    "order"),
            new RecordedLink(
                    "v=1&kind=mjs&runtime=node10&view=guess"
                            + "&code=eJxLLE_MLFEwsOZKzs8rzs9J1cvJT9dQf7J3wdOlexU-zJ_RoK5pDQAD4g84",
                    "await 0;\nconsole.log('你好 😀');",
                    "mjs",
                    "node10",
                    "guess"),
            new RecordedLink(
                    "v=1&kind=ts&runtime=node26&view=steps"
                            + "&code=eJxLzs8rLlHIs1LIK81NSi1SsFUwtOZKBgrm56Tq5eSna-RpWgMA4s4L6Q",
                    "const n: number = 1;\nconsole.log(n);",
                    "ts",
                    "node26",
                    "steps"),
            new RecordedLink(
                    "v=1&kind=html&runtime=firefox&view=order"
                            + "&code=eJyzKU4uyiwosUvOzyvOz0nVy8lP11BPVFBTSFLXtNGHSgIA-JoMeQ",
                    "<script>console.log('a & b')</script>",
                    "html",
                    "firefox",
                    "order"));
}
