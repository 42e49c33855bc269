<tool id="ptmsite_moments" name="ptmsite moments features" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>statistical moments, as in iSulfoTyr-PseAAC</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_3937"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
@PTMSITE@-moments table.tsv -o features.tsv &&
@NAME_COLUMNS@ features.tsv
    ]]></command>
    <inputs>
        <expand macro="table" label="Windows" help="From 'ptmsite windows', with at least 20 residues on each side."/>
    </inputs>
    <outputs>
        <data name="features" format="tabular" from_work_dir="features.tsv"/>
    </outputs>
    <tests>
        <test expect_num_outputs="1">
            <param name="table" value="windows.tsv" ftype="tabular"/>
            <output name="features" ftype="tabular">
                <assert_contents>
                    <has_text text="prim_hahn_00"/>
                    <has_text_matching expression="\nT00001\t.*(\t-?\d[\d.e+-]*){194}\n"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Describes each window of 41 residues by the 194 numbers of iSulfoTyr-PseAAC:

- the residue at each position (41);
- how often each amino acid occurs (21);
- the sum of each amino acid's positions, forwards and backwards (42);
- raw, central and Hahn moments of the sequence, and of two matrices of the amino acids' relative positions (90).

**Output**

The window table with 194 more columns, for *ptmsite train*, *validate* or *classify*, or for another machine-learning
tool.
    ]]></help>
    <expand macro="citations"/>
</tool>
