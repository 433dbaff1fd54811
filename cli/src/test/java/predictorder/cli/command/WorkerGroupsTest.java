package predictorder.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerGroupsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 199, 201, 1_601, 5_000})
    void everyResultIsDeliveredInOrderAndThenFlushed(int count) throws IOException {
        List<String> names = IntStream.range(0, count).mapToObj(i -> i + ".js").toList();
        List<Input> inputs = names.stream().<Input>map(Input.Disk::new).toList();
        List<String> written = new ArrayList<>();
        List<String> flushed = new ArrayList<>();
        Workers.run(
                inputs,
                () -> flushed.addAll(written.subList(flushed.size(), written.size())),
                ProgressBar.NONE,
                Input::name,
                name -> {
                    written.add(name);
                    return ExitStatus.ANSWERED;
                });
        assertEquals(names, flushed);
    }
}
