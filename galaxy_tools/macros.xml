<macros>
    <token name="@TOOL_VERSION@">0.1.0</token>
    <token name="@VERSION_SUFFIX@">0</token>
    <token name="@PROFILE@">25.0</token>

    <!-- ptmsite itself is bundled, in bin/ and src/. A command reads `@PTMSITE@-predict ...`. -->
    <token name="@PTMSITE@">PYTHONPATH='$__tool_directory__/src' python3 -s '$__tool_directory__'/bin/ptmsite</token>
    <token name="@NAME_COLUMNS@">python3 '$__tool_directory__/column_names.py'</token>
    <token name="@FASTA@">fasta,fasta.gz,fasta.bz2</token>
    <token name="@TABLE@">tabular,tabular.gz,tsv,csv</token>

    <xml name="header" tokens="operation">
        <edam_topics>
            <edam_topic>topic_0601</edam_topic>
        </edam_topics>
        <edam_operations>
            <edam_operation>@OPERATION@</edam_operation>
        </edam_operations>
        <requirements>
            <requirement type="package" version="3.11">python</requirement>
            <requirement type="package" version="2.4.6">numpy</requirement>
            <requirement type="package" version="1.44.2">polars</requirement>
            <requirement type="package" version="6.0.3">pyyaml</requirement>
            <requirement type="package" version="2.1.0">xopen</requirement>
            <requirement type="package" version="3.7.0">threadpoolctl</requirement>
            <requirement type="package" version="3.1.6">jinja2</requirement>
        </requirements>
        <version_command><![CDATA[@PTMSITE@-predict --version]]></version_command>
    </xml>

    <!-- Inputs are linked under plain names, which error messages then quote in place of Galaxy's storage paths. -->
    <xml name="fasta" token_optional="false" token_help="">
        <param name="fasta" type="data" format="@FASTA@" optional="@OPTIONAL@" label="Protein sequences" help="@HELP@"/>
    </xml>
    <xml name="table" tokens="label,help">
        <param name="table" type="data" format="@TABLE@" label="@LABEL@" help="@HELP@"/>
    </xml>
    <xml name="background" tokens="help">
        <param name="background" type="data" format="@FASTA@" optional="true" label="Background proteins" help="@HELP@"/>
    </xml>

    <xml name="whole_proteins">
        <expand macro="fasta" optional="true" help="Only for the method context on a table that did not come from 'ptmsite context features': the proteins that the windows were cut from (--fasta)."/>
        <expand macro="background" help="Likewise, if the windows were cut with background proteins."/>
    </xml>
    <token name="@LINK_WHOLE_PROTEINS@"><![CDATA[
#if $fasta
    ln -s '$fasta' proteins.fasta &&
#end if
#if $background
    ln -s '$background' background.fasta &&
#end if
    ]]></token>
    <token name="@WHOLE_PROTEINS@"><![CDATA[
#if $fasta or $background
    --fasta #echo 'proteins.fasta' if $fasta else ''# #echo 'background.fasta' if $background else ''#
#end if
    ]]></token>

    <xml name="one_ptm">
        <param argument="--ptm" type="select" label="Modification">
            <option value="hydroxyproline" selected="true">Hydroxyproline</option>
            <option value="hydroxylysine">Hydroxylysine</option>
            <option value="sulfotyrosine">Sulfotyrosine</option>
        </param>
    </xml>
    <xml name="all_ptms">
        <param argument="--ptm" type="select" multiple="true" optional="false" label="Modifications">
            <option value="hydroxyproline" selected="true">Hydroxyproline</option>
            <option value="hydroxylysine" selected="true">Hydroxylysine</option>
            <option value="sulfotyrosine" selected="true">Sulfotyrosine</option>
        </param>
    </xml>
    <xml name="modification">
        <conditional name="modification">
            <param name="kind" type="select" label="Kind of modification">
                <option value="built_in" selected="true">One that ptmsite knows</option>
                <option value="own">My own, defined in a YAML file</option>
            </param>
            <when value="built_in">
                <yield/>
            </when>
            <when value="own">
                <param argument="--ptm" type="text" optional="false" label="Name of the modification" help="As the YAML file spells it.">
                    <validator type="regex" message="Use letters, digits and _ . - and begin with a letter or digit">^[A-Za-z0-9][A-Za-z0-9_.-]*\Z</validator>
                </param>
                <param argument="--ptm-file" type="data" format="yaml,txt" label="Its definition" help="The help of 'ptmsite dataset' shows an example."/>
            </when>
        </conditional>
    </xml>
    <token name="@MODIFICATION@"><![CDATA[
#for $name in str($modification.ptm).split(',')
    --ptm '$name'
#end for
#if $modification.kind == 'own'
    --ptm-file '$modification.ptm_file'
#end if
    ]]></token>

    <xml name="method">
        <param argument="--method" type="select" label="Method" help="The two published methods were tuned on balanced benchmarks, and call many false sites in whole proteins.">
            <option value="context" selected="true">context: the site and its whole protein (recommended)</option>
            <option value="psdp">psdp: iHyd-PseAAC's dipeptide propensities</option>
            <option value="moments">moments: iSulfoTyr-PseAAC's statistical moments</option>
            <yield/>
        </param>
    </xml>
    <xml name="above_zero">
        <validator type="in_range" min="0" exclude_min="true" message="Give a number above 0"/>
    </xml>
    <xml name="max_fpr" tokens="help">
        <param argument="--max-fpr" type="float" min="0" max="1" optional="true" label="Highest false positive rate" help="0.001 allows one call among 1,000 unmodified residues. @HELP@">
            <expand macro="above_zero"/>
        </param>
    </xml>
    <token name="@MAX_FPR@"><![CDATA[
#if str($max_fpr)
    --max-fpr $max_fpr
#end if
    ]]></token>
    <xml name="assume_secreted">
        <param argument="--assume-secreted" type="boolean" truevalue="--assume-secreted" falsevalue="" label="Treat every sequence as secreted" help="For mature chains, antibody domains and peptides, which have lost their signal peptide. Method context only."/>
    </xml>
    <xml name="seed">
        <param argument="--seed" type="integer" min="0" value="0" label="Random seed" help="The same seed gives the same result."/>
    </xml>
    <xml name="folds">
        <param argument="--folds" type="integer" min="2" value="5" label="Number of folds"/>
    </xml>

    <!-- What 'train' and 'validate' share. -->
    <xml name="learning_inputs">
        <expand macro="table" label="Labelled windows or features" help="From 'ptmsite windows' with known sites, or from a feature tool after it."/>
        <expand macro="modification">
            <expand macro="one_ptm"/>
        </expand>
        <expand macro="method"/>
        <expand macro="whole_proteins"/>
        <expand macro="max_fpr" help="It sets the model's threshold, and needs windows of background proteins. Leave it empty for the method's default."/>
        <expand macro="seed"/>
    </xml>
    <token name="@LEARNING_OPTIONS@"><![CDATA[
@MODIFICATION@
--method $method
@WHOLE_PROTEINS@
@MAX_FPR@
--seed $seed
    ]]></token>

    <token name="@PREDICTION_COLUMNS@"><![CDATA[
- **protein**: the first word of the FASTA header
- **position**, **residue**: the site's number in that sequence, counted from 1, and its letter
- **ptm**: the modification
- **score**: from 0 to 1; higher is more likely modified. Compare scores only within one model
- **fpr**: the share of unmodified residues that score this high. Empty for a model trained without background proteins
- **call**: 1 if the site is predicted to be modified, otherwise 0
- **window**: the sequence around the site; ``-`` lies beyond the protein's end
- **model**: the model that scored the site, to quote in a methods section
    ]]></token>

    <xml name="citations">
        <citations>
            <citation type="bibtex">@article{xu2014ihyd,
    author = {Xu, Yan and Wen, Xin and Shao, Xiao-Jian and Deng, Nai-Yang and Chou, Kuo-Chen},
    title = {{iHyd-PseAAC}: Predicting Hydroxyproline and Hydroxylysine in Proteins by Incorporating Dipeptide Position-Specific Propensity into Pseudo Amino Acid Composition},
    journal = {International Journal of Molecular Sciences},
    year = {2014},
    volume = {15},
    number = {5},
    pages = {7594--7610},
    doi = {10.3390/ijms15057594}
}</citation>
            <citation type="bibtex">@article{barukab2019isulfotyr,
    author = {Barukab, Omar and Khan, Yaser Daanial and Khan, Sher Afzal and Chou, Kuo-Chen},
    title = {{iSulfoTyr-PseAAC}: Identify Tyrosine Sulfation Sites by Incorporating Statistical Moments via {Chou's} 5-steps Rule and Pseudo Components},
    journal = {Current Genomics},
    year = {2019},
    volume = {20},
    number = {4},
    pages = {306--320},
    doi = {10.2174/1389202920666190819091609}
}</citation>
        </citations>
    </xml>
</macros>
