package predictorder.cli.packaging;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/**
 * Marks the classes that were compiled for Java 5, as picocli's are, as those of Java 6, which has the same format. JDK 17
 * archives an older class unlinked, and on the boot path its virtual calls then throw {@link AbstractMethodError}.
 */
final class ClassVersions {
    /** Where a class file has the low byte of its major version. */
    private static final int MAJOR = 7;

    private ClassVersions() {}

    static void raiseIn(FileSystem jar) throws IOException {
        try (Stream<Path> files = Files.walk(jar.getPath("/"))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".class")).toList()) {
                byte[] bytes = Files.readAllBytes(file);
                if (bytes[MAJOR] < Opcodes.V1_6) {
                    bytes[MAJOR] = Opcodes.V1_6;
                    Files.write(file, bytes);
                }
            }
        }
    }
}
