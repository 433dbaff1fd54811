package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;

/** Fingerprints skip transient fields, so each one needs a reason why that hides nothing. */
class TransientFieldsTest {
    @Test
    void everyTransientFieldIsHarmlessByItsTypeOrSaysWhy() throws Exception {
        List<Field> fields = allFields();
        assertFalse(fields.isEmpty());
        assertEquals(
                List.of(),
                fields.stream()
                        .filter(field -> isTransient(field) && !hasReason(field) && !isHarmless(field))
                        .toList(),
                "compare these fields, or give each a @NotCompared");
    }

    @Test
    void aFieldWithAReasonIsTransient() throws Exception {
        assertEquals(
                List.of(),
                allFields().stream()
                        .filter(field -> hasReason(field) && !isTransient(field))
                        .toList());
    }

    /**
     * A place in the source, or a fixed link to the run or one of its services. Being final and immutable is not
     * enough: a final number can still tell one object from another, as an age does.
     */
    private static boolean isHarmless(Field field) {
        boolean isService = field.getType() == Run.class
                || Arrays.stream(Run.class.getFields())
                        .anyMatch(service -> isFinal(service) && service.getType() == field.getType());
        return field.getType() == Site.class || (isService && isFinal(field) && field.getDeclaringClass() != Run.class);
    }

    private static boolean hasReason(Field field) {
        return field.isAnnotationPresent(NotCompared.class);
    }

    private static boolean isTransient(Field field) {
        return Modifier.isTransient(field.getModifiers());
    }

    private static boolean isFinal(Field field) {
        return Modifier.isFinal(field.getModifiers());
    }

    private static List<Field> allFields() throws Exception {
        List<Field> fields = new ArrayList<>();
        for (String name : AnalyzerClasses.names()) {
            fields.addAll(List.of(
                    Class.forName(name, false, Run.class.getClassLoader()).getDeclaredFields()));
        }
        return fields;
    }
}
