package predictorder.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void itIsErasedBeforeEachResult() throws IOException {
        StringWriter terminal = new StringWriter();
        List<Input> inputs = List.of(new Input.Code("a.js", ""), new Input.Code("b.js", ""));
        Workers.run(inputs, new ProgressBar(terminal), Input::name, name -> {
            terminal.write(name + "\n");
            return ExitStatus.ANSWERED;
        });
        assertEquals(
                "[------------------------] 0/2 a.js\r\u001b[Ka.js\n[############------------] 1/2 b.js\r\u001b[Kb.js\n",
                terminal.toString());
    }
}
