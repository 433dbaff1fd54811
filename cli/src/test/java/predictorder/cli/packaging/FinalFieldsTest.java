package predictorder.cli.packaging;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.Call;

class FinalFieldsTest {
    @Test
    void whatARunMakesKeepsOnlyItsValuesFinal() throws IOException {
        assertEquals(Set.of("self"), finalFieldsOf(Call.class));
    }

    @Test
    void whatThreadsShareStaysFinal() throws IOException {
        assertEquals(Set.of("family", "major"), finalFieldsOf(JsRuntime.class));
    }

    private static Set<String> finalFieldsOf(Class<?> original) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(original.getName()).accept(type, 0);
        FinalFields.dropFrom(type);
        return type.fields.stream()
                .filter(field -> (field.access & (Opcodes.ACC_FINAL | Opcodes.ACC_STATIC)) == Opcodes.ACC_FINAL)
                .map(field -> field.name)
                .collect(toSet());
    }
}
