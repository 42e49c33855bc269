<tool id="ptmsite_psdp" name="ptmsite psdp features" version="@TOOL_VERSION@+galaxy@VERSION_SUFFIX@" profile="@PROFILE@" license="MIT">
    <description>position-specific dipeptide propensities, as in iHyd-PseAAC</description>
    <macros>
        <import>macros.xml</import>
    </macros>
    <expand macro="header" operation="operation_3937"/>
    <command detect_errors="exit_code"><![CDATA[
ln -s '$table' table.tsv &&
#if $source.kind == 'matrix'
    ln -s '$source.matrix' given_matrix.tsv &&
#elif $source.kind == 'model'
    ln -s '$source.model' model.npz &&
#end if
@PTMSITE@-psdp table.tsv
#if $source.kind == 'matrix'
    --matrix given_matrix.tsv
#elif $source.kind == 'model'
    --model model.npz
#elif $source.kind == 'built_in'
    --ptm $source.ptm
#end if
--save-matrix matrix.tsv
-o features.tsv &&
@NAME_COLUMNS@ features.tsv matrix.tsv
    ]]></command>
    <inputs>
        <expand macro="table" label="Windows" help="From 'ptmsite windows' or 'ptmsite dedupe'."/>
        <conditional name="source">
            <param name="kind" type="select" label="Propensity matrix">
                <option value="learn" selected="true">Learn it from these windows' labels</option>
                <option value="matrix">Use one from an earlier run of this tool</option>
                <option value="model">Take it from a trained psdp model</option>
                <option value="built_in">Use one that comes with ptmsite</option>
            </param>
            <when value="learn"/>
            <when value="matrix">
                <param argument="--matrix" type="data" format="@TABLE@" label="Matrix"/>
            </when>
            <when value="model">
                <param argument="--model" type="data" format="npz" label="Model"/>
            </when>
            <when value="built_in">
                <expand macro="one_ptm"/>
            </when>
        </conditional>
    </inputs>
    <outputs>
        <data name="matrix" format="tabular" from_work_dir="matrix.tsv" label="${tool.name} on ${on_string}: matrix">
            <filter>source['kind'] != 'matrix'</filter>
        </data>
        <data name="features" format="tabular" from_work_dir="features.tsv"/>
    </outputs>
    <tests>
        <test expect_num_outputs="2">
            <param name="table" value="windows.tsv" ftype="tabular"/>
            <conditional name="source">
                <param name="kind" value="built_in"/>
                <param name="ptm" value="hydroxyproline"/>
            </conditional>
            <output name="matrix" ftype="tabular">
                <assert_contents>
                    <has_n_lines n="442"/>
                    <has_n_columns n="13"/>
                    <has_text_matching expression="\nPG(\t[^\t]+){6}\t0\.[1-9]"/>
                </assert_contents>
            </output>
            <output name="features" ftype="tabular">
                <assert_contents>
                    <has_text_matching expression="\nT00001\t.*(\t-?\d[\d.e-]*){12}\n"/>
                </assert_contents>
            </output>
        </test>
    </tests>
    <help><![CDATA[
**What it does**

Describes each window by the 12 numbers of iHyd-PseAAC. The 13 residues around a site hold 12 overlapping dipeptides. For
each dipeptide at each position, a *propensity matrix* gives its frequency around modified sites minus its frequency
around unmodified ones. A window's features are the 12 entries that its dipeptides select.

**Outputs**

- The window table with 12 more columns.
- The matrix, of 441 dipeptides by 12 positions. A positive entry speaks for modification.

*ptmsite validate* learns the matrix anew without the windows under test, so passing through this tool does not flatter
the result.
    ]]></help>
    <expand macro="citations"/>
</tool>
