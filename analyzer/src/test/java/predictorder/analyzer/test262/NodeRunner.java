package predictorder.analyzer.test262;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
        List<String> command = new ArrayList<>(List.of(executable, "--experimental-vm-modules", "--expose-gc", DRIVER));
        command.addAll(List.of(
                test.file().toAbsolutePath().toString(), test.flags().toString(), test.errorPhase(), test.errorType()));
        test.harness().forEach(name -> command.add(harnessFolder.resolve(name).toString()));
        try {
            Process node = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (Writer input = node.outputWriter(StandardCharsets.UTF_8)) {
                input.write(text);
            }
            return node.onExit().join().exitValue() == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
