package predictorder.javascript.standin.java.io;

import java.io.FileNotFoundException;
import predictorder.javascript.machine.DescriptorInput;

public final class FileInputStream extends DescriptorInput {
    public FileInputStream(File file) throws FileNotFoundException {
        super(file.getPath());
    }
}
