package predictorder.analyzer.test262;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;

/** Runs test262 cases on a real Node, to find those that are not counted because it fails them too. */
final class NodeRunner {
    private static final String DRIVER = "testdata/test262/run-on-node.cjs";

    private final String executable;
    private final Path harnessFolder;

    NodeRunner(String executable, Path checkout) {
        this.executable = executable;
        this.harnessFolder = checkout.resolve("harness");
    }

    boolean passes(Case test) {
        return test.variants().stream().allMatch(text -> passes(test, text));
    }

    private boolean passes(Case test, String text) {
        Map<String, Object> request = Map.of(
                "file", test.file().toAbsolutePath().toString(),
                "text", text,
                "harness",
                        test.harness().stream()
                                .map(name -> harnessFolder.resolve(name).toString())
                                .toList(),
                "module", test.is("module"),
                "async", test.is("async"),
                "errorPhase", test.errorPhase(),
                "errorType", test.errorType());
        try {
            Process node = new ProcessBuilder(executable, "--experimental-vm-modules", "--expose-gc", DRIVER)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            new ObjectMapper().writeValue(node.getOutputStream(), request);
            return node.onExit().join().exitValue() == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
